import { start } from "../../ui/start";
import Practice from "./Practice.svelte";

start(Practice);
