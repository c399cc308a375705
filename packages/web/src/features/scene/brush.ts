/** A few plain shapes on a canvas, in whatever unit its transform gives. */
export class Brush {
  readonly canvas = document.createElement('canvas');
  readonly context: CanvasRenderingContext2D;

  constructor(widthPixels: number, heightPixels: number) {
    this.canvas.width = Math.max(1, Math.ceil(widthPixels));
    this.canvas.height = Math.max(1, Math.ceil(heightPixels));
    const context = this.canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot draw on a canvas.');
    this.context = context;
  }

  box(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
    this.context.fillStyle = colour;
    if (!radius) {
      this.context.fillRect(x, y, width, height);
      return;
    }
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fill();
  }

  oval(colour: string, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
    this.context.fill();
  }

  /** Draws with the origin moved, and puts it back. */
  at(x: number, y: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    draw();
    this.context.restore();
  }
}
