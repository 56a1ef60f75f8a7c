import { sentence } from '../../core/common/words';
import type { Reader } from '../../core/engine/world';
import { labelIn } from '../../core/geometry/label-style';
import { linksRestyled } from '../../core/hexes/restyled-links';
import type { Die, LogEvent } from '../../core/records/log';
import { formatTime } from '../../core/time/clock';
import { withLabels } from '../../core/wording/labels';
import { document, escaped } from './markup';

/** The referee's copy, secrets and all. */
export function writeEvening(world: Reader, events: readonly LogEvent[]): string {
  const days = logBlocks(world, events, '##');
  return document([
    `# ${escaped(world.campaign.name)}: an evening’s log`,
    ...days,
    days.length === 0 && 'Nothing happened.',
  ]);
}

/** A heading and a list for each day, oldest first. */
export function logBlocks(world: Reader, events: readonly LogEvent[], heading: string): string[] {
  const several = events.some(({ party }) => party !== events[0]?.party);
  const days: { title: string; lines: string[] }[] = [];
  for (const event of events) {
    const party = several ? `, ${escaped(world.get('party', event.party)?.name ?? 'a former party')}` : '';
    const title = `${heading} Day ${event.day}${party}`;
    if (days.at(-1)?.title !== title) days.push({ title, lines: [] });
    days.at(-1)?.lines.push(refereeLine(world, event));
  }
  return days.flatMap(({ title, lines }) => [title, lines.join('\n')]);
}

function refereeLine(world: Reader, event: LogEvent): string {
  const { labelStyle } = world.campaign;
  const { time, hex, believed, title, working, dice } = withLabels(event, labelStyle);
  const text = linksRestyled(event.text ?? '', event, labelStyle);
  const where = labelIn(world, hex) + (believed ? ` (taken for ${labelIn(world, believed)})` : '');
  const rest = [text, working, dice.map(dieWords).join(', ')].map(
    (part) => part?.trim() && escaped(sentence(part.trim())),
  );
  const lead = `- ${formatTime(time)}, ${where}: **${escaped(sentence(title.trim()))}**`;
  return [lead, ...rest].filter(Boolean).join(' ');
}

function dieWords({ purpose, sides, face, mark }: Die): string {
  return `${purpose} d${sides}: ${face}${mark ? ` (${mark})` : ''}`;
}
