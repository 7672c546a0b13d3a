// What cmake/PackPage.cmake has the bundler put in.

/** The WebAssembly module, gzipped, in Base64. */
declare module "packed-program" {
  const base64: string;
  export default base64;
}

declare module "*.png" {
  const dataUrl: string;
  export default dataUrl;
}
