// What the page loads when the drawing mode first opens.

export { default as EditCard } from "./EditCard.svelte";
export { default as Layer } from "./Layer.svelte";
export { default as Progress } from "./Progress.svelte";
export { Stencils } from "./stencils.svelte";
export { default as StencilSheet } from "./StencilSheet.svelte";
export { default as Tools } from "./Tools.svelte";
