export {};

declare global {
  interface Window {
    /** Strict mode: `bind.js` calls this when `holder` lacks the `name` that `path` asks of it. */
    onUnknownPath?: (path: string, name: string, holder: object) => void;
  }
}
