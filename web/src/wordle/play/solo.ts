import { api, ApiError, type Reply } from "../../net/api";
import { stored } from "../../net/stored";
import { t } from "../../ui/text";

const soloRoom = stored("wordle.solo", "");

async function exists(id: string): Promise<boolean> {
  try {
    await api(`/api/wordle/${id}`);
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return false;
    throw error;
  }
}

/** The id of this browser's solo room. It is made once, so its record carries on. */
export async function findSoloRoom(): Promise<string> {
  const known = soloRoom.get();
  if (known && (await exists(known))) return known;
  const body = { preset: "solo", title: t("Solo") };
  const { id } = await api<Reply<"/api/wordle", "post">>("/api/wordle", { body });
  soloRoom.set(id);
  return id;
}
