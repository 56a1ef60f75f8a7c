import medium from '@fontsource/alegreya/files/alegreya-latin-500-normal.woff2';
import bold from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2';
import { ask } from '../../session/ask';
import { writePage } from './write-page';

/** The app's own font files are cached, so this works offline. */
async function dataUrl(font: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(font)).arrayBuffer());
  return `data:font/woff2;base64,${btoa(String.fromCharCode(...bytes))}`;
}

export async function makePage(progress: (share: number) => void, signal: AbortSignal): Promise<string> {
  const handout = await ask('handout', undefined, progress, signal);
  return writePage(handout, { 400: await dataUrl(medium), 700: await dataUrl(bold) });
}
