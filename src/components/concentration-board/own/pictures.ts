import type { Face } from '../../../core/concentration/faces.js';
import { isListFromCode } from '../../shared/from-code.js';
import type { GameHost } from '../../shared/game-host.js';

/** A picture that takes longer counts as broken, so that one dead host cannot hold up the game. */
const PATIENCE_MS = 8000;

/** Loads each picture once, and holds it, which keeps it in the browser's memory. */
export class Pictures {
  readonly #host: GameHost;
  readonly #asked = new Map<string, Promise<void>>();
  readonly #loaded = new Map<string, HTMLImageElement>();

  constructor(host: GameHost) {
    this.#host = host;
  }

  has(address: string): boolean {
    return this.#loaded.has(address);
  }

  /** Resolves once each picture among these faces has loaded or failed. */
  async load(faces: readonly (Face | null)[]): Promise<void> {
    const addresses = faces.flatMap((face) => (typeof face === 'object' && face?.image) || []);
    await Promise.all(
      addresses.map((address) => {
        const loading = this.#asked.get(address) ?? this.#fetch(address);
        this.#asked.set(address, loading);
        return loading;
      }),
    );
  }

  async #fetch(address: string): Promise<void> {
    const host = this.#host;
    if (isListFromCode(host) && !/^data:/i.test(address)) {
      const message = `A puzzle code may not load a picture from an address: ${address.slice(0, 200)}`;
      return host.report('warning', { code: 'broken-image', attribute: 'puzzle', message });
    }
    const picture = new Image();
    const hasArrived = await new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, false);
      const settle = (hasLoaded: boolean) => (): void => {
        clearTimeout(timer);
        resolve(hasLoaded);
      };
      picture.onload = settle(true);
      picture.onerror = settle(false);
      picture.src = address;
    });
    if (hasArrived) return void this.#loaded.set(address, picture);
    // The next deal tries again.
    this.#asked.delete(address);
    host.report('warning', {
      code: 'broken-image',
      message: `A picture did not load: ${address.slice(0, 200)}`,
    });
  }
}
