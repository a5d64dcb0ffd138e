const HEARTBEAT = 10_000;
/** Whoever is not heard from for 4 s is not matched. */
const WAITING_HEARTBEAT = 1_500;
const SLOW_ANSWER = 1_500;
const ANSWER_WITHIN = 5_000;
const RETRY_DELAYS = [300, 600, 1200, 2400, 4000, 4000, 4000, 4000];
const LONGEST_RETRY_DELAY = 8000;
/** The code with which a server closes as it stops. It is expected back, and is tried often. */
const RESTARTING = 1012;
const QUICK_RETRIES = 20;

/** Longer each time, and spread out, so that a restarted server is not met by everyone at once. */
export function retryDelay(failures: number, random = Math.random()): number {
  return (RETRY_DELAYS[failures] ?? LONGEST_RETRY_DELAY) * (0.25 + 0.75 * random);
}

export const socketAddress = (path: string) => location.origin.replace(/^http/, "ws") + path;

export interface Listener {
  received(text: string): void;
  dropped(): void;
}

/**
 * A WebSocket that comes back by itself. A phone that slept or changed network leaves a socket
 * that looks open and is dead, so an unanswered ping counts as a drop.
 */
export class ReconnectingSocket {
  private socket?: WebSocket;
  private waiting = false;
  private failures = 0;
  private quickRetries = 0;
  private awaitingAnswer = false;
  private nextStep?: ReturnType<typeof setTimeout>;
  private heartbeat?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;
  private readonly stopped = new AbortController();

  constructor(
    private readonly address: () => string,
    private readonly listener: Listener,
    private readonly beatEvery = HEARTBEAT,
  ) {
    const { signal } = this.stopped;
    const wake = () => (this.socket ? this.ping() : this.connect());
    const shownOrHidden = () => (document.hidden ? this.ping() : wake());
    addEventListener("online", wake, { signal });
    addEventListener("offline", () => this.ping(), { signal });
    document.addEventListener("visibilitychange", shownOrHidden, { signal });
    this.connect();
  }

  /** False where there is no open socket to send on. */
  send(text: string): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(text);
    this.stopHeartbeat(); // This counts as one, and its answer sets the next.
    // A hint can be slow in coming, so a silence is first tested with a ping.
    if (!this.awaitingAnswer) this.nextStep = setTimeout(() => this.ping(), SLOW_ANSWER);
    this.awaitingAnswer = true;
    return true;
  }

  /** Whether the page waits for a match, which its heartbeats say. */
  setWaiting(waiting: boolean): void {
    if (waiting === this.waiting) return;
    this.waiting = waiting;
    this.stopHeartbeat();
    this.ping();
  }

  close(): void {
    this.stopped.abort();
    this.release();
  }

  private ping(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const [hidden, waiting] = [document.hidden || undefined, this.waiting || undefined];
    this.socket.send(JSON.stringify({ type: "ping", hidden, waiting }));
    this.expectAnswer();
  }

  private expectAnswer(patience = ANSWER_WITHIN): void {
    this.deadline ??= setTimeout(() => this.drop(), patience);
  }

  private connect(): void {
    this.release();
    const socket = new WebSocket(this.address());
    const since = Date.now();
    this.socket = socket;
    this.expectAnswer(2 * ANSWER_WITHIN);
    socket.onopen = () => this.ping();
    socket.onclose = ({ code }) => {
      if (code === RESTARTING) [this.quickRetries, this.failures] = [QUICK_RETRIES, 0];
      this.drop();
    };
    socket.onmessage = ({ data }) => {
      this.quickRetries = 0;
      // A server that greets us and hangs up is not to be hammered.
      if (Date.now() - since > ANSWER_WITHIN) this.failures = 0;
      this.clearTimers();
      // Set from here, not as an interval, which a hidden tab would slow to once a minute.
      this.heartbeat ??= setTimeout(
        () => {
          this.heartbeat = undefined;
          this.ping();
        },
        this.waiting ? WAITING_HEARTBEAT : this.beatEvery,
      );
      for (const line of data.split("\n")) if (this.socket === socket) this.listener.received(line);
    };
  }

  private drop(): void {
    this.release();
    const delay = retryDelay(this.quickRetries-- > 0 ? 1 : this.failures++);
    this.nextStep = setTimeout(() => this.connect(), delay);
    this.listener.dropped();
  }

  private release(): void {
    this.clearTimers();
    this.stopHeartbeat();
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null });
    this.socket.close();
    this.socket = undefined;
  }

  private stopHeartbeat(): void {
    clearTimeout(this.heartbeat);
    this.heartbeat = undefined;
  }

  private clearTimers(): void {
    clearTimeout(this.nextStep);
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.awaitingAnswer = false;
  }
}
