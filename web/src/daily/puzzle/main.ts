import { start } from "../../ui/start";
import Page from "./Page.svelte";

start(Page);
