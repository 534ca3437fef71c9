import { placeholder } from './placeholders.css';

/** Outlined boxes that show where a layout puts its children. */
export function placeholders(...names: string[]) {
  return names.map((name) => (
    <div key={name} className={placeholder}>
      {name}
    </div>
  ));
}
