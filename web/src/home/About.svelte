<script lang="ts">
  import fontLicence from "@fontsource-variable/bricolage-grotesque/LICENSE?raw";
  import Page from "../ui/Page.svelte";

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
    <h1>About Crowdwords</h1>
    <p>
      Two word games that a crowd plays together: <a href="/wordle/main">Crowd Wordle</a> and
      <a href="/search/main">Infinite Word Search</a>. Crowdwords is free software under the MIT
      licence, and anyone can run a server. There are no accounts or cookies: your browser keeps a
      made-up name, and nothing is loaded from other sites.
    </p>

    <h2>Inspired by</h2>
    <p>
      <b>Crowd Wordle</b> by Sameer Dahal, and <a href="https://words.zip">words.zip</a> by Luke Schaefer.
    </p>
    <p>
      Wordle is a trademark of The New York Times Company. Crowdwords is not affiliated with or
      endorsed by The New York Times.
    </p>

    <h2>Words and type</h2>
    <p class="card">
      The word lists include <b>The UK Advanced Cryptics Dictionary</b>.<br />
      <b>Copyright (c) J Ross Beresford 1993-2000. All Rights Reserved.</b><br />
      Its notice is <a href="#ukacd">below, in full</a>.
    </p>
    <p>
      They are built from <a href="http://wordlist.aspell.net/">SCOWL</a>, by Kevin Atkinson and
      others. The list of blocked words was checked against cuss, Princeton’s WordNet, and
      Shutterstock’s List of Dirty, Naughty, Obscene and Otherwise Bad Words (CC BY 4.0).
      Definitions come from WordNet. The notice called “languages” credits the other languages’
      lists.
    </p>
    <p>
      The typeface is Bricolage Grotesque, by its project’s authors, under the SIL Open Font
      License.
    </p>
    {#each Object.entries(NOTICES) as [name, text] (name)}
      <details>
        <summary>{name}: full notice</summary>
        <pre>{text}</pre>
      </details>
    {/each}

    <h2 id="ukacd">The UK Advanced Cryptics Dictionary</h2>
    <pre>{ukacd}</pre>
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
