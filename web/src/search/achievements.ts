import { t } from "../ui/text";

interface Named {
  title: string;
  description: string;
}

const named = (title: string, description: string): Named => ({ title, description });

const ACHIEVEMENTS: Record<string, Named> = {
  first_word: named(t("First word"), t("Claim a word.")),
  collector: named(t("Collector"), t("Hold 25 words.")),
  lexicon: named(t("Walking dictionary"), t("Hold 500 words.")),
  pioneer: named(t("Pioneer"), t("Be the first to find 10 different words.")),
  long_word: named(t("Mouthful"), t("Claim a word of 8 letters or more.")),
  rare_word: named(t("Rare bird"), t("Claim one of the rarest words in the dictionary.")),
  explorer: named(t("Explorer"), t("Claim a word 10,000 cells from the centre.")),
  astronomer: named(t("Astronomer"), t("Find all eight planets.")),
  arrow: named(t("Straight as an arrow"), t("Claim a word of 5 or more with no bend.")),
  corkscrew: named(t("Corkscrew"), t("Claim a word of 7 or more that turns at every letter.")),
  full_circle: named(t("Full circle"), t("Claim a word of 6 or more that ends by its start.")),
  palindrome: named(t("Both ways"), t("Claim a palindrome of 4 letters or more.")),
  edge: named(t("Edge of the world"), t("Claim a word two billion cells from the centre.")),
};

/** Words an achievement in the interface's language. One that is newer than this page stays as sent. */
export const worded = <Sent extends { id: string }>(sent: Sent): Sent => ({
  ...sent,
  ...ACHIEVEMENTS[sent.id],
});
