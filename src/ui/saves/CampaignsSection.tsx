import type { JSX } from 'preact';

export function CampaignsSection(): JSX.Element | null {
  return null;
}
