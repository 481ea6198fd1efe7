import { start } from "../../ui/start";
import "../host.css";
import RoomOverlay from "../overlay/RoomOverlay.svelte";
import { isOverlay } from "../screen/display";
import RoomScreen from "./RoomScreen.svelte";

start(isOverlay ? RoomOverlay : RoomScreen);
