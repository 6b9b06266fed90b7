const NOTHING: Buffer = Buffer.alloc(0);

/** A host's stderr, cut at the mark that it writes after loading and after each call. */
export class PrintedParts {
  /** The parts that a mark has ended, oldest first. */
  readonly whole: Buffer[] = [];
  private readonly mark: Buffer;
  private readonly limit: number;
  private pieces: Buffer[] = [];
  private size = 0;
  /** The last bytes, which may be the start of a mark. */
  private held: Buffer = NOTHING;

  constructor(mark: string, limit: number) {
    this.mark = Buffer.from(mark);
    this.limit = limit;
  }

  /** Whether the part that no mark has ended yet is over the limit. Little more than the limit is kept. */
  get flooded(): boolean {
    return this.size > this.limit;
  }

  get unfinished(): Buffer {
    return Buffer.concat([...this.pieces, this.held]);
  }

  push(chunk: Buffer): void {
    let rest: Buffer = Buffer.concat([this.held, chunk]);
    for (let at = rest.indexOf(this.mark); at >= 0; at = rest.indexOf(this.mark)) {
      this.keep(rest.subarray(0, at));
      this.whole.push(this.size ? Buffer.concat(this.pieces) : NOTHING);
      this.pieces = [];
      this.size = 0;
      rest = rest.subarray(at + this.mark.length);
    }
    const certain = Math.max(0, rest.length - this.mark.length + 1);
    this.keep(rest.subarray(0, certain));
    this.held = rest.subarray(certain);
  }

  private keep(piece: Buffer): void {
    if (this.flooded) return;
    this.pieces.push(piece);
    this.size += piece.length;
  }
}
