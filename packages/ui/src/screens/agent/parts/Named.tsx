import { Text } from '../../../primitives/Text/Text';
/** A table's cell of a name over what tells it apart. */
export function Named({ name, details }: { name: string; details: string[] }) {
  return (
    <>
      <Text>{name}</Text>
      <Text size="small" tone="muted" weight="regular">
        {details.filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}
