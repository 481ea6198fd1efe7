/** An event that any number of listeners can subscribe to. */
export class Signal<Detail = void> {
  private readonly listeners = new Set<(detail: Detail) => void>();

  /** Listens until the returned function is called. */
  on(listener: (detail: Detail) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(detail: Detail): void {
    for (const listener of this.listeners) listener(detail);
  }
}
