import type { ManifestOptions } from 'vite-plugin-pwa';
import { SHARE_ACTION } from './share-inbox.ts';

/** Every address is relative, and there is no `id` (it would resolve against the origin), so any path can host it. */
export const manifest: Partial<ManifestOptions> = {
  name: 'Hexwatch',
  short_name: 'Hexwatch',
  description: 'An offline hexcrawl worksheet, dice tray and clock for tabletop referees',
  lang: 'en-GB',
  categories: ['games', 'utilities'],
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#f6f1e4',
  theme_color: '#f6f1e4',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png', purpose: 'any' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  share_target: {
    action: SHARE_ACTION,
    method: 'POST',
    enctype: 'multipart/form-data',
    params: {
      text: 'text',
      // Android labels a file of an unfamiliar kind, such as a Worldographer map, as an octet stream.
      files: [{ name: 'file', accept: ['text/*', 'image/*', 'application/*'] }],
    },
  },
};
