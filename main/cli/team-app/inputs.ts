import { readFileSync } from 'node:fs';
import { imageMeta } from 'image-meta';
import { TARGETS } from '../../../electron.config.ts';

// A build takes minutes, so all that it is given is checked before it starts.

const SMALLEST_ICON = 512;

export function checkIcon(file: string, shownAs = file): void {
  const bytes = readFileSync(file);
  if (bytes.toString('latin1', 1, 4) !== 'PNG') throw new Error(`The icon ${shownAs} is not a PNG.`);
  const { width = 0, height } = imageMeta(bytes);
  if (width !== height || width < SMALLEST_ICON) {
    throw new Error(
      `The icon ${shownAs} is ${width}x${height}. It must be square, and ${SMALLEST_ICON} pixels or more.`,
    );
  }
}

/** This system's targets, spelled as electron-builder does. With none asked for, the usual ones. */
export function targetsFor(asked: string[] = []): string[] {
  if (!(process.platform in TARGETS)) throw new Error('An app is built on macOS, Windows or Linux.');
  const { usual, others } = TARGETS[process.platform as keyof typeof TARGETS];
  const known = [...usual, ...others];
  const named = asked
    .flatMap((names) => names.split(','))
    .map((name) => {
      const target = known.find((each) => each.toLowerCase() === name.trim().toLowerCase());
      if (target) return target;
      throw new Error(
        `This system builds ${known.join(', ')}, not "${name}". Each system’s app is built on that system.`,
      );
    });
  return named.length > 0 ? [...new Set(named)] : usual;
}
