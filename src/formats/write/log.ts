import { sentence } from '../../core/common/words';
import type { Reader } from '../../core/engine/world';
import type { Die, LogEvent } from '../../core/records/log';
import { formatTime } from '../../core/time/clock';
import { document, escaped } from './markup';

export type Audience = 'referee' | 'players';

export function writeEvening(world: Reader, events: readonly LogEvent[], audience: Audience): string {
  const days = logBlocks(world, events, audience, '##');
  return document([
    `# ${escaped(world.campaign.name)}: an evening’s log`,
    ...days,
    days.length === 0 && 'Nothing happened.',
  ]);
}

/** A heading and a list for each day, oldest first. */
export function logBlocks(world: Reader, events: readonly LogEvent[], audience: Audience, heading: string): string[] {
  const told = audience === 'players' ? events.filter(({ players }) => players) : events;
  const several = told.some(({ party }) => party !== told[0]?.party);
  const days: { title: string; lines: string[] }[] = [];
  for (const event of told) {
    const party = several ? `, ${escaped(world.get('party', event.party)?.name ?? 'a former party')}` : '';
    const title = `${heading} Day ${event.day}${party}`;
    if (days.at(-1)?.title !== title) days.push({ title, lines: [] });
    days.at(-1)?.lines.push(audience === 'players' ? playersLine(event) : refereeLine(event));
  }
  return days.flatMap(({ title, lines }) => [title, lines.join('\n')]);
}

/** It takes only what the players may know, so nothing else can slip in. */
function playersLine({
  time,
  hex,
  believed,
  players = '',
}: Pick<LogEvent, 'time' | 'hex' | 'believed' | 'players'>): string {
  return `- ${formatTime(time)}, ${believed ?? hex}: ${escaped(sentence(players))}`;
}

function refereeLine({ time, hex, believed, title, text, working, dice }: LogEvent): string {
  const where = believed ? `${hex} (taken for ${believed})` : hex;
  const rest = [text, working, dice.map(dieWords).join(', ')].map(
    (part) => part?.trim() && escaped(sentence(part.trim())),
  );
  const lead = `- ${formatTime(time)}, ${where}: **${escaped(sentence(title.trim()))}**`;
  return [lead, ...rest].filter(Boolean).join(' ');
}

function dieWords({ purpose, sides, face, mark }: Die): string {
  return `${purpose} d${sides}: ${face}${mark ? ` (${mark})` : ''}`;
}
