// The module that Emscripten writes for the target numtoys-web.
declare module "#numtoys-web" {
  export interface WebModule {
    HEAPU8: Uint8Array;
    _numtoysRoom(size: number): number;
    _numtoysCall(): number;
  }

  export default function createModule(hooks: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    callPage(spans: number): void;
  }): Promise<WebModule>;
}
