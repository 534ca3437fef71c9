import {
  type ComponentProps,
  type ComponentType,
  createContext,
  type ReactNode,
  use,
  useMemo,
} from 'react';

export type AnchorProps = ComponentProps<'a'> & { href: string };

interface UiEnvironment {
  link?: ComponentType<AnchorProps>;
  now?: number;
}

const UiContext = createContext<UiEnvironment>({});

export interface UiProviderProps {
  /** Renders every link, so that an app can hand them to its router. Defaults to `<a>`. */
  link?: ComponentType<AnchorProps>;
  /** The time, in milliseconds, from which ages such as "12 phút trước" are counted. */
  now?: number;
  /** The screens. */
  children: ReactNode;
}

export function UiProvider({ link, now, children }: UiProviderProps) {
  const environment = useMemo(() => ({ link, now }), [link, now]);
  return <UiContext value={environment}>{children}</UiContext>;
}

export function useNow(): number {
  return use(UiContext).now ?? Date.now();
}

/** An unstyled link through the provider, for use inside the design system. */
export function Anchor(props: AnchorProps) {
  const Link = use(UiContext).link ?? 'a';
  return <Link {...props} />;
}
