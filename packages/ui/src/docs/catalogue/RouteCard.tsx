import { type CatalogueRoute, COMMON_STATES } from './catalogue';
import * as styles from './catalogue.css';

interface RouteCardProps {
  route: CatalogueRoute;
  /** The address of a story. */
  hrefOf(id: string): string;
}

function heading(path?: string): string {
  return path === '*' ? '* (no such page)' : (path ?? 'In place of any page');
}

export function RouteCard({ route: { path, screens }, hrefOf }: RouteCardProps) {
  const count = screens.flatMap(({ states }) => states).length;

  return (
    <section className={styles.card}>
      <header className={styles.header}>
        <h2 className={styles.path}>{heading(path)}</h2>
        {count} {count === 1 ? 'state' : 'states'}
      </header>
      {screens.map(({ name, states }) => (
        <div key={name} className={styles.screen}>
          <h3 className={styles.screenName}>{name}</h3>
          <ul className={styles.states}>
            {states.map((state) => (
              <li key={state.id}>
                <a
                  className={styles.state[COMMON_STATES.includes(state.name) ? 'common' : 'own']}
                  href={hrefOf(state.id)}
                  target="_top"
                >
                  {state.name}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
