import type { Snapshot } from "../net/connection";
import type { Speed } from "../ui/settings";

/** In milliseconds: between two players' moves, a finished trick on show, and one animation. */
export interface Pace {
  gap: number;
  hold: number;
  beat: number;
}

export const PACES: Record<Speed, Pace> = {
  relaxed: { gap: 950, hold: 2400, beat: 380 },
  normal: { gap: 550, hold: 1500, beat: 280 },
  fast: { gap: 230, hold: 750, beat: 170 },
  instant: { gap: 0, hold: 250, beat: 0 },
};

/** `holding` and `sweeping` show `play.last_trick` on the table. */
export type Stage = "dealing" | "holding" | "sweeping" | "settled";

export interface Frame extends Snapshot {
  stage: Stage;
}

/** More moves than come between two turns of one's own: we have fallen behind, and hurry. */
const LONGEST_BURST = 10;
/** The rest of a claimed hand is a formality, and runs this much faster. */
const CLAIM_HURRY = 6;

const isMove = ({ event }: Snapshot) =>
  ["drew", "threw_in", "bid", "passed", "played"].includes(event?.kind ?? "");
const isClaimed = ({ event }: Snapshot) => (event?.claimed_by ?? null) !== null;
const endsTrick = ({ event, play }: Snapshot) => event?.kind === "played" && !play.trick;

/** The server sends moves as fast as they are made. This shows them at a pace one can follow. */
export class Pacer {
  private queue: Snapshot[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private lastMoveAt = 0;
  private afterTrick?: Snapshot;

  constructor(
    public frame: Frame,
    private readonly pace: () => Pace,
    /** `news` is true the first time that a snapshot is shown. */
    private readonly onFrame: (frame: Frame, news: boolean) => void,
    /** By the clock that deadlines are in. */
    private readonly now: () => number = Date.now,
  ) {}

  push(snapshot: Snapshot): void {
    const { event, room } = snapshot;
    if (snapshot.fresh || room.you !== this.frame.room.you || event?.kind === "took_back") {
      this.stop();
      this.show({ ...snapshot, stage: "settled" }, true);
      return;
    }
    if (event?.kind === "looked" && event.seat === room.you) this.turnCardsOver(snapshot);
    this.queue.push(snapshot);
    if (this.timer !== undefined) return;
    if (this.frame.stage === "holding") this.skip();
    else this.advance();
  }

  /** Moves on from a finished trick. */
  skip(): void {
    if (this.frame.stage === "holding") this.sweep(this.frame, this.afterTrick);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  /** One's own cards turn over at once, without waiting behind the bids still to be shown. */
  private turnCardsOver({ play: { hand, deal_number } }: Snapshot): void {
    const faceUp = <T extends Snapshot>(earlier: T): T =>
      earlier.play.phase === "bidding" && earlier.play.deal_number === deal_number
        ? { ...earlier, play: { ...earlier.play, hand, legal_bids: [] } }
        : earlier;
    this.queue = this.queue.map(faceUp);
    this.show(faceUp(this.frame));
  }

  private paceFor(snapshot: Snapshot): Pace {
    const behind = this.queue.filter((next) => isMove(next) && !isClaimed(next)).length;
    if (behind > LONGEST_BURST) return { gap: 0, hold: 0, beat: 0 };
    const { gap, hold, beat } = this.pace();
    if (isClaimed(snapshot)) return { gap: gap / CLAIM_HURRY, hold: hold / CLAIM_HURRY, beat };
    // Nothing of another's draw is there to be seen.
    if (snapshot.event?.kind === "drew") return { gap: gap / 2, hold, beat };
    const share = this.shareBeforeClock([...new Set([snapshot, ...this.queue])]);
    return { gap: gap * share, hold: hold * share, beat: beat * share };
  }

  /** How much of their usual time these may take, to be over before a turn's clock starts. */
  private shareBeforeClock(unshown: Snapshot[]): number {
    const latest = unshown.at(-1);
    if (!latest?.play.turn_ends_at) return 1;
    const spare = latest.play.turn_ends_at - 1000 * latest.room.clock - this.now();
    const { gap, hold, beat } = this.pace();
    const usual = unshown.reduce((sum, each) => sum + gap + (endsTrick(each) ? hold + beat : 0), 0);
    return Math.min(1, Math.max(0, spare) / Math.max(1, usual));
  }

  private after(delay: number, step: () => void): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (delay > 0) this.timer = setTimeout(() => this.after(0, step), delay);
    else step();
  }

  private advance(): void {
    const next = this.queue[0];
    if (!next) return;
    const theirs = isMove(next) && next.event?.seat !== next.room.you;
    const wait = theirs ? this.lastMoveAt + this.paceFor(next).gap - Date.now() : 0;
    this.after(wait, () => this.present());
  }

  private present(): void {
    const snapshot = this.queue.shift();
    if (!snapshot) return;
    const { hold, beat } = this.paceFor(snapshot);
    if (isMove(snapshot)) this.lastMoveAt = Date.now();
    if (endsTrick(snapshot)) {
      this.afterTrick = snapshot;
      this.show({ ...withScoresOf(this.frame, snapshot), stage: "holding" }, true);
      if (!snapshot.stays || this.queue.length) this.after(hold, () => this.skip());
    } else if (snapshot.event?.kind === "dealt") {
      this.show({ ...snapshot, stage: "dealing" }, true);
      this.after(3 * beat, () => this.settle(this.frame));
    } else {
      this.show({ ...snapshot, stage: "settled" }, true);
      this.advance();
    }
  }

  private sweep(frame: Frame, settled: Snapshot = frame): void {
    this.show({ ...frame, stage: "sweeping" });
    this.after(this.paceFor(frame).beat, () => this.settle(settled));
  }

  private settle(snapshot: Snapshot): void {
    // The pause just made counts towards the next player's thinking.
    this.lastMoveAt = Date.now() - this.pace().gap / 2;
    this.show({ ...snapshot, stage: "settled" });
    this.advance();
  }

  private show(frame: Frame, news = false): void {
    this.frame = frame;
    this.onFrame(frame, news);
  }
}

/** A hand's last card brings the new scores, which should not show before its trick is gathered. */
function withScoresOf(before: Snapshot, snapshot: Snapshot): Snapshot {
  const sides = snapshot.play.sides.map((side, index) => {
    const { score, bags, sets, sets_running } = before.play.sides[index] ?? side;
    return { ...side, score, bags, sets, sets_running };
  });
  return { ...snapshot, play: { ...snapshot.play, sides } };
}
