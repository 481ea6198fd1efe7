import { start } from "../../ui/start";
import Daily from "./Daily.svelte";

start(Daily);
