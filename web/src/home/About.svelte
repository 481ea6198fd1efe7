<script lang="ts">
  import fontLicence from "@fontsource-variable/bricolage-grotesque/LICENSE?raw";
  import Page from "../ui/Page.svelte";
  import Rich from "../ui/Rich.svelte";
  import { rich, t } from "../ui/text";

  const files = import.meta.glob<string>("../../../src/crowdwords/words/data/notices/*.txt", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const { ukacd, ...others } = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path.replace(/.*\/|\.txt$/g, ""), text]),
  );
  const NOTICES = { ...others, "Bricolage Grotesque": fontLicence };
</script>

<Page>
  <article>
    <h1>{t("About Crowdwords")}</h1>
    <p>
      <Rich
        text={rich(
          "Two word games that a crowd plays together: <wordle>Crowd Wordle</wordle> and <search>Infinite Word Search</search>.",
        )}
      >
        {#snippet wordle(text)}<a href="/wordle/main">{text}</a>{/snippet}
        {#snippet search(text)}<a href="/search/main">{text}</a>{/snippet}
      </Rich>
      {t(
        "Crowdwords is free software under the MIT licence, and anyone can run a server. There are no accounts or cookies: your browser keeps a made-up name, and nothing is loaded from other sites.",
      )}
    </p>

    <h2>{t("Inspired by")}</h2>
    <p>
      <Rich
        text={rich(
          "<b>Crowd Wordle</b> by Sameer Dahal, and <link>words.zip</link> by Luke Schaefer.",
        )}
      >
        {#snippet link(text)}<a href="https://words.zip">{text}</a>{/snippet}
      </Rich>
    </p>
    <p>
      {t(
        "Wordle is a trademark of The New York Times Company. Crowdwords is not affiliated with or endorsed by The New York Times.",
      )}
    </p>

    <h2>{t("Words and type")}</h2>
    <p class="card">
      <Rich text={rich("The word lists include <b>The UK Advanced Cryptics Dictionary</b>.")} /><br
      />
      <b lang="en" translate="no">
        Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved.
      </b><br />
      <Rich text={rich("Its notice is <link>below, in full</link>.")}>
        {#snippet link(text)}<a href="#ukacd">{text}</a>{/snippet}
      </Rich>
    </p>
    <p>
      <Rich text={rich("They are built from <link>SCOWL</link>, by Kevin Atkinson and others.")}>
        {#snippet link(text)}<a href="http://wordlist.aspell.net/">{text}</a>{/snippet}
      </Rich>
      {t(
        "The list of blocked words was checked against cuss, Princeton’s WordNet, and Shutterstock’s List of Dirty, Naughty, Obscene and Otherwise Bad Words (CC BY 4.0). Definitions come from WordNet. The notice called “languages” credits the other languages’ lists.",
      )}
    </p>
    <p>
      {t(
        "The typeface is Bricolage Grotesque, by its project’s authors, under the SIL Open Font License.",
      )}
    </p>
    {#each Object.entries(NOTICES) as [name, text] (name)}
      <details>
        <summary>{t("{name}: full notice", { name })}</summary>
        <pre lang="en">{text}</pre>
      </details>
    {/each}

    <h2 id="ukacd" lang="en" translate="no">The UK Advanced Cryptics Dictionary</h2>
    <pre lang="en">{ukacd}</pre>
  </article>
</Page>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    line-height: 1.5;
  }
  h1,
  h2 {
    margin-top: 1.25rem;
  }
  .card,
  pre {
    padding: 1rem;
  }
  summary {
    font-weight: 700;
    cursor: pointer;
  }
  pre {
    border-radius: var(--radius);
    background: var(--sunk);
    font-size: clamp(0.6rem, 2vw, 0.85rem);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
