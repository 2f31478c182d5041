// The worker's side of a desk (desk.ts): it carries out orders, and drops one when told to.
import { Engine, type Order, type Outcome } from "./engine.ts";

export type ToWorker = { module: WebAssembly.Module } | { ticket: number; order: Order } | { cancel: true };

export type FromWorker =
  | { ready: boolean }
  | { ticket: number; progress: number }
  | { ticket: number; outcome: Outcome }
  | { ticket: number; error: string };

export function serve(): void {
  const post = (message: FromWorker): void => self.postMessage(message);
  let engine: Engine | undefined;
  let current = new AbortController();
  self.onmessageerror = () => post({ ready: false });
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if ("module" in data) {
      engine = new Engine(data.module);
      post({ ready: true });
    } else if ("cancel" in data) {
      current.abort();
    } else {
      const { ticket, order } = data;
      current = new AbortController();
      engine?.work(order, { signal: current.signal, onProgress: (progress) => post({ ticket, progress }) }).then(
        (outcome) => post({ ticket, outcome }),
        (error: Error) => post({ ticket, error: error.message }),
      );
    }
  };
}
