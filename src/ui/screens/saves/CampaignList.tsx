import '../../shared/saves/saves.css';
import { Download, Trash2 } from 'lucide-preact';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedCampaign } from '../../../storage/library';
import type { DescribedCampaign } from '../../../worker/queries/campaign';
import { Problem } from '../../kit/Field';
import { Section } from '../../kit/Page';
import { Sheet } from '../../kit/Sheet';
import { toast } from '../../kit/toast';
import { ExportSheet } from '../../shared/saves/ExportButton';
import { ago, dated, useLibrary } from '../../shared/saves/library';
import { mayLeave, openCampaign, switchTo } from '../../shared/saves/open';
import { messageOf } from '../../shared/session/send';
import { sendStorage } from '../../shared/session/send-storage';
import { isOpen, view } from '../../shared/session/view';

const isCurrent = (id: string): boolean => isOpen.value && view.id.value === id;

function toastFailure(work: Promise<unknown>): void {
  work.catch((error: unknown) => toast(messageOf(error)));
}

async function remove({ id, name }: ListedCampaign): Promise<void> {
  if (isCurrent(id) && !(await mayLeave())) return;
  await sendStorage({ type: 'setDeleted', campaign: id, deleted: true });
  // If the next campaign will not open, a deleted one still must not stay open.
  if (isCurrent(id)) await switchTo(undefined).catch(() => switchTo({ begin: 'new' }));
  toast(`${name} is under Deleted, where you can get it back.`);
}

function about({ id, origin, createdAt, changedAt, whereabouts }: DescribedCampaign): string {
  const played = [isCurrent(id) && 'Open now', whereabouts, `Played ${ago(changedAt)}`].filter(Boolean).join(' · ');
  return origin === 'new' || origin === 'sample' ? played : `${played} · copied from a ${origin}, ${dated(createdAt)}`;
}

export function Row(props: { title: string; hint: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="saves-row">
      <p class="saves-line">
        <b>{props.title}</b> <small>{props.hint}</small>
      </p>
      {props.children}
    </div>
  );
}

function InUse({ campaign }: { campaign: DescribedCampaign }): JSX.Element {
  const { id, name } = campaign;
  const [exporting, setExporting] = useState(false);
  return (
    <Row title={name} hint={about(campaign)}>
      {!isCurrent(id) && (
        <button type="button" aria-label={`Open ${name}`} onClick={() => openCampaign(id)}>
          Open
        </button>
      )}
      <button type="button" class="icon quiet" aria-label={`Export ${name}`} onClick={() => setExporting(true)}>
        <Download />
      </button>
      {isOpen.value && (
        <button
          type="button"
          class="icon quiet"
          aria-label={`Delete ${name}`}
          onClick={() => toastFailure(remove(campaign))}
        >
          <Trash2 />
        </button>
      )}
      {exporting && <ExportSheet id={id} onClose={() => setExporting(false)} />}
    </Row>
  );
}

function Deleted({ campaign: { id, name, deletedAt = 0 } }: { campaign: ListedCampaign }): JSX.Element {
  const [erasing, setErasing] = useState(false);
  return (
    <Row title={name} hint={`Deleted ${ago(deletedAt)}`}>
      <button
        type="button"
        aria-label={`Get back ${name}`}
        onClick={() => toastFailure(sendStorage({ type: 'setDeleted', campaign: id, deleted: false }))}
      >
        Get back
      </button>
      <button type="button" class="quiet danger" aria-label={`Erase ${name}`} onClick={() => setErasing(true)}>
        Erase
      </button>
      {erasing && (
        <Sheet
          title="Erase for good?"
          onClose={() => setErasing(false)}
          footer={
            <button
              type="button"
              class="danger"
              onClick={() => toastFailure(sendStorage({ type: 'erase', campaign: id }))}
            >
              Erase for good
            </button>
          }
        >
          <p>
            This removes <b>{name}</b> and its restore points from this device. It cannot be undone.
          </p>
        </Sheet>
      )}
    </Row>
  );
}

/** The campaigns on this device, then what `children` shows of each, then the deleted ones. It works with none open. */
export function CampaignList({ children }: { children?(campaign: ListedCampaign): ComponentChildren }): JSX.Element {
  const { campaigns = [], problem } = useLibrary();
  const inUse = campaigns.filter(({ deletedAt }) => deletedAt === undefined);
  const deleted = campaigns.filter(({ deletedAt }) => deletedAt !== undefined);
  return (
    <>
      <Section title="On this device">
        <Problem>{problem}</Problem>
        {inUse.map((campaign) => (
          <InUse key={campaign.id} campaign={campaign} />
        ))}
        <button type="button" onClick={() => openCampaign({ begin: 'new' })}>
          New campaign
        </button>
      </Section>
      {inUse.map((campaign) => (
        <Fragment key={campaign.id}>{children?.(campaign)}</Fragment>
      ))}
      {deleted.length > 0 && (
        <Section title="Deleted">
          {deleted.map((campaign) => (
            <Deleted key={campaign.id} campaign={campaign} />
          ))}
        </Section>
      )}
    </>
  );
}
