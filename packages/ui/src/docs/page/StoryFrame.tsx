import { use, useEffect, useRef, useState } from 'react';
import * as styles from './page.css';
import { type DocsStory, fixedWidth } from './storyKinds';
import { DocsThemeContext } from './ThemedDocs';

const HEIGHT = { least: 240, most: 720 };

/** A story in a window of its own, as high as its content and scaled down to fit the page. */
export function StoryFrame({ story }: { story: DocsStory }) {
  const theme = use(DocsThemeContext);
  const stage = useRef<HTMLDivElement>(null);
  const [body, setBody] = useState<HTMLElement>();
  const [height, setHeight] = useState(HEIGHT.least);
  const [room, setRoom] = useState<number>();
  const width = fixedWidth(story);

  useEffect(() => {
    const observer = new ResizeObserver(() => {
      setRoom(stage.current?.clientWidth);
      // Until the story is there, the body holds Storybook's full-height spinner.
      if (!body?.classList.contains('sb-show-main')) return;
      setHeight(Math.min(Math.max(body.offsetHeight, HEIGHT.least), HEIGHT.most));
    });
    if (stage.current) observer.observe(stage.current);
    if (body) observer.observe(body);
    return () => observer.disconnect();
  }, [body]);

  // `embed` skips the play function, which would take the reader's focus and scroll position.
  const query = `id=${story.id}&viewMode=story&embed=true&globals=theme:${theme};a11y.manual:!true`;

  return (
    <div ref={stage} className={styles.stage}>
      <iframe
        className={styles.frame}
        title={story.name}
        src={`iframe.html?${query}`}
        loading="lazy"
        width={width ?? '100%'}
        height={height}
        style={{ zoom: width && room ? Math.min(1, room / width) : 1 }}
        onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument?.body)}
      />
    </div>
  );
}
