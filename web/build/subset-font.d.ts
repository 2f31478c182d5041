// Types for the part of subset-font that fonts.ts uses. The package ships none.
declare module "subset-font" {
  interface Options {
    targetFormat: "sfnt" | "woff2";
    noHinting?: boolean;
    keepFeatures?: readonly string[];
    dropTables?: readonly string[];
  }
  export default function subsetFont(font: Buffer, text: string, options: Options): Promise<Buffer>;
}
