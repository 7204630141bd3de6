declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    transformEntry?: (entry: Record<string, unknown>) => false | undefined;
  }
  export function compilePack(source: string, destination: string, options?: Options): Promise<void>;
  export function extractPack(source: string, destination: string, options?: Options): Promise<void>;
}
