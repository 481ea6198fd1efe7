import { t } from "../../ui/text";
import type { ChatStatus } from "../overlay/news.svelte";

/** The settings that chat has in both games. */
export interface ChatSettings {
  twitch_channel: string;
  chat_relay: boolean;
  chat_command: boolean;
  stream_delay_seconds: number;
}

export const NO_CHAT: ChatSettings = {
  twitch_channel: "",
  chat_relay: false,
  chat_command: false,
  stream_delay_seconds: 0,
};

export const hasChat = (settings: ChatSettings): boolean =>
  !!settings.twitch_channel || settings.chat_relay;

export const describeChat = (status: ChatStatus, channel: string): string =>
  ({
    off: t("Connect a channel, and its chat plays too. No Twitch login is needed."),
    connecting: t("Connecting to {channel}’s chat… Its words do not count yet.", { channel }),
    connected: t("Connected to {channel}’s chat.", { channel }),
    not_found: t("Twitch has not answered for “{channel}”. Check the spelling.", { channel }),
    refused: t(
      "Twitch refused the connection. Ask this server’s operator to check its Twitch login.",
    ),
    unreachable: t(
      "The server cannot reach Twitch, and keeps trying. Check its internet connection, firewall and proxy.",
    ),
  })[status];
