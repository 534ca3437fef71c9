import { Footer } from '@chophien/ui';
import { useSite } from '../site/site';
import { useTheme } from './useTheme';

export function SiteFooter() {
  const { config, footer } = useSite();
  return <Footer content={footer} config={config} {...useTheme()} />;
}
