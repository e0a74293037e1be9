/** A connection that has been silent this long is given up, so that a hint still comes. */
const STALL_MS = 20_000;

/** `onProgress` is told the share that has come, where the host tells the length. */
export async function download(
  url: URL,
  onProgress: (done: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };
  try {
    keepWaiting();
    // Asks the host even if the browser has a copy, which may be the damaged one.
    const response = await fetch(url, { cache: 'no-cache', signal: stalled.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const length = Number(response.headers.get('content-length'));
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        keepWaiting();
        received += chunk.length;
        if (length > 0) onProgress(Math.min(1, received / length));
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}
