import 'pixi.js/unsafe-eval';
import { Container, Ticker, autoDetectRenderer, type Renderer } from 'pixi.js';

let shared: Promise<Renderer> | undefined;

/** The page's one renderer. Browsers allow few graphics contexts, so it outlives each character. */
export function pageRenderer(): Promise<Renderer> {
  shared ??= autoDetectRenderer({
    // Without a graphics card, a plain canvas is far quicker than WebGL in software.
    preference: ['webgl', 'canvas'],
    failIfMajorPerformanceCaveat: true,
    background: '#55804a',
    autoDensity: true,
    skipExtensionImports: true,
  }).then((renderer) => {
    // It would wake the page for every frame, even while nothing moves.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return renderer;
  });
  return shared;
}

/** At most this much of the town is shown, so that the screen's corners are within sight. */
const LONG_SIDE_METRES = 44;
const SHORT_SIDE_METRES = 26;

/** Draws frames for as long as `advance` says that something moves, and then sleeps until woken. */
export class Stage {
  readonly world = new Container();
  /** In CSS pixels. */
  metre = 1;
  readonly #renderer: Renderer;
  readonly #advance: (elapsedMs: number) => boolean;
  #frame: number | undefined;
  #lastMs: number | undefined;
  #isDestroyed = false;

  constructor(renderer: Renderer, advance: (elapsedMs: number) => boolean) {
    this.#renderer = renderer;
    this.#advance = advance;
    this.fit();
  }

  /** A whole number, so that the ground's chunks meet without seams. */
  get pixelsPerMetre(): number {
    return Math.round(this.metre * this.#renderer.resolution);
  }

  fit(): void {
    const resolution = Math.min(devicePixelRatio, 2);
    const [long, short] = [Math.max(innerWidth, innerHeight), Math.min(innerWidth, innerHeight)];
    const wanted = Math.max(long / LONG_SIDE_METRES, short / SHORT_SIDE_METRES, 16);
    this.#renderer.resize(innerWidth, innerHeight, resolution);
    this.metre = Math.round(wanted * resolution) / resolution;
    this.world.scale.set(this.metre);
    this.wake();
  }

  /** Puts a point of the town, in metres, in the middle of the screen. */
  lookAt(x: number, y: number): void {
    const { resolution } = this.#renderer;
    const snap = (pixels: number): number => Math.round(pixels * resolution) / resolution;
    this.world.position.set(
      snap(innerWidth / 2 - x * this.metre),
      snap(innerHeight / 2 - y * this.metre),
    );
  }

  wake(): void {
    if (this.#isDestroyed) return;
    this.#frame ??= requestAnimationFrame((nowMs) => {
      this.#frame = undefined;
      const isMoving = this.#advance(Math.min(nowMs - (this.#lastMs ?? nowMs - 16), 250));
      this.#renderer.render(this.world);
      this.#lastMs = isMoving ? nowMs : undefined;
      if (isMoving) this.wake();
    });
  }

  destroy(): void {
    this.#isDestroyed = true;
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }
}
