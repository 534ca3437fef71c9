import { and, desc, eq, inArray, ne, or, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { districts } from './gazetteer';
import { STARTER_PROJECTS } from './starter/projects';
import { STARTER_STREETS } from './starter/streets';
import { projects, type Site, streets } from './tables';

/** Streets or projects: a starter list that ships with the code, and a table laid over it. */
interface Register {
  starter: Map<number, Site>;
  table: typeof streets | typeof projects;
  /** The rows that an address may name, and those that lists offer. Without it, all. */
  named?: SQL;
  listed?: SQL;
}

const byId = (sites: Site[]) => new Map(sites.map((site) => [site.id, site]));

const STREETS: Register = {
  starter: byId(STARTER_STREETS),
  table: streets,
  named: ne(streets.status, 'rejected'),
  listed: eq(streets.status, 'approved'),
};
const PROJECTS: Register = { starter: byId(STARTER_PROJECTS), table: projects };

const collator = new Intl.Collator('vi', { numeric: true });

const columnsOf = ({ id, district_id, name }: Register['table']) => ({ id, district_id, name });

async function findSites({ db }: Context, { starter, table, named }: Register, ids: number[]) {
  if (ids.length === 0) return byId([]);
  const stored = await db()
    .select(columnsOf(table))
    .from(table)
    .where(and(inArray(table.id, ids), named));
  return byId([...ids.flatMap((id) => starter.get(id) ?? []), ...stored]);
}

async function listSites(
  { db }: Context,
  { starter, table, listed }: Register,
  districtId: number,
) {
  if (!districts.has(districtId)) return undefined;

  const isHere = ({ district_id }: Site) => district_id === districtId;
  const shipped = [...starter.values()].filter(isHere);
  const shippedIds = shipped.map(({ id }) => id);
  const stored = await db()
    .select(columnsOf(table))
    .from(table)
    .where(and(or(eq(table.district_id, districtId), inArray(table.id, shippedIds)), listed));

  return [...byId([...shipped, ...stored]).values()]
    .filter(isHere)
    .sort((a, b) => collator.compare(a.name, b.name));
}

/** By name; undefined for an unknown district. */
export function streetsOf(context: Context, districtId: number) {
  return listSites(context, STREETS, districtId);
}

/** By name; undefined for an unknown district. */
export function projectsOf(context: Context, districtId: number) {
  return listSites(context, PROJECTS, districtId);
}

export async function findStreet(context: Context, id: number): Promise<Site | undefined> {
  return (await findSites(context, STREETS, [id])).get(id);
}

export async function findProject(context: Context, id: number): Promise<Site | undefined> {
  return (await findSites(context, PROJECTS, [id])).get(id);
}

/** The projects that were added last, newest first. */
export async function findLatestProjects(context: Context, limit: number): Promise<Site[]> {
  const stored = await context.db().select().from(projects).orderBy(desc(projects.id)).limit(limit);
  return [...byId([...STARTER_PROJECTS, ...stored]).values()]
    .sort((a, b) => b.id - a.id)
    .slice(0, limit);
}

async function namesOf(context: Context, register: Register, ids: (number | null | undefined)[]) {
  const wanted = [...new Set(ids.filter((id) => typeof id === 'number'))];
  const sites = await findSites(context, register, wanted);
  return new Map([...sites].map(([id, { name }]) => [id, name]));
}

/** The names of the streets and projects that some listings, or a search's filters, refer to. */
export async function namesOfSites(
  context: Context,
  rows: readonly { street_id?: number | null; project_id?: number | null }[],
) {
  const streetIds = rows.map(({ street_id }) => street_id);
  const projectIds = rows.map(({ project_id }) => project_id);
  return {
    streets: await namesOf(context, STREETS, streetIds),
    projects: await namesOf(context, PROJECTS, projectIds),
  };
}
