import type { JSX } from 'preact';
import { HexPicture } from '../../shared/diagram/HexPicture';
import { Facts, PaperDiagram, Ruled } from '../../shared/print/PaperParts';

export function BlankWorksheet(): JSX.Element {
  return (
    <article class="paper">
      <header>
        <h2>Hex</h2>
      </header>
      <Facts facts={[['Terrain'], ['N'], ['MP'], ['Wildness'], ['Lost'], ['Region']]} />
      <div class="paper-spread">
        <PaperDiagram sides={[]}>
          <HexPicture colour="#fff" miles />
        </PaperDiagram>
        <section>
          <h3>Wandering table</h3>
          <Ruled lines={8} />
          <h3>Faction</h3>
          <Ruled lines={2} />
        </section>
      </div>
      {['Adventure', 'Wonder', 'Other features'].map((title, index) => (
        <section key={title}>
          <h3>
            {title} <small>name, subsection, mile, CS</small>
          </h3>
          <Ruled lines={index < 2 ? 2 : 4} />
        </section>
      ))}
      <h3>Notes</h3>
      <Ruled />
    </article>
  );
}
