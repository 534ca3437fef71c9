import { type ComponentType, useState } from 'react';

interface Controlled<Value> {
  value: Value;
  onChange?(value: Value): void;
}

/** A `render` that holds a field's `value`, as a screen would, and still calls `onChange`. */
export function withValue<Props extends Controlled<Props['value']>>(Field: ComponentType<Props>) {
  function Holder(props: Props) {
    const [value, setValue] = useState<Props['value']>(props.value);

    function onChange(next: Props['value']) {
      setValue(next);
      props.onChange?.(next);
    }

    return <Field {...props} value={value} onChange={props.onChange && onChange} />;
  }

  return (args: Props) => <Holder key={JSON.stringify(args.value)} {...args} />;
}
