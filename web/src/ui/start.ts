import { mount, type Component } from "svelte";
import { takeKeyFromPlayLink } from "../net/hosted";
import { watchForWaking } from "../net/waking";
import "./base.css";
import Notices from "./Notices.svelte";
import { guardPresses } from "./presses";
import { watchTheme } from "./theme";

/** Shows a page, with the base styles, toasts and the announcer. */
export function start(page: Component<Record<string, never>>): void {
  takeKeyFromPlayLink();
  guardPresses();
  watchForWaking();
  mount(page, { target: document.body });
  mount(Notices, { target: document.body });
  watchTheme(() => {
    const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}
