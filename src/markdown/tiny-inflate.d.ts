declare module "tiny-inflate" {
  export default function inflate(deflated: Uint8Array, into: Uint8Array): Uint8Array;
}
