import { isOutdated, reloadSoon } from "../../net/upgrades";
import { toast } from "../../ui/notices.svelte";
import { t } from "../../ui/text";

export type SheetName =
  "help" | "records" | "recap" | "summary" | "nickname" | "standings" | "points";

/** Loads the parts that a first vote does not need, when they are first wanted. */
class Extras {
  parts = $state.raw<typeof import("../extras")>();
  sheet = $state<SheetName>();

  load = async (): Promise<void> => {
    try {
      this.parts = await import("../extras");
    } catch {
      // An upgraded server no longer has this page's files.
      if (await isOutdated()) reloadSoon();
      else toast(t("Part of the page didn’t load. Reload when you’re online."), "bad");
    }
  };

  open(sheet: SheetName): void {
    this.sheet = sheet;
    void this.load();
  }

  close = (): void => {
    this.sheet = undefined;
  };
}

export const extras = new Extras();
