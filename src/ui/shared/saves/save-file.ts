import { isIPhoneOrIPad } from '../device/install';
import { installed } from '../device/status';

/** Long enough for a browser that first asks where to put the file. */
const LINK_LIFE_MS = 5 * 60_000;

/**
 * Saves a file, and returns false if the referee cancels. Call it straight from a tap.
 *
 * Downloads fail in an installed iOS app, so there it opens the share sheet. Everywhere else it downloads, because
 * Android refuses to share most kinds of file, whatever `canShare` says. A file `toSend` is shared on any iOS device.
 */
export async function saveFile(file: File, toSend = false): Promise<boolean> {
  if (isIPhoneOrIPad() && (installed.value || toSend) && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
      throw error;
    }
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
  return true;
}
