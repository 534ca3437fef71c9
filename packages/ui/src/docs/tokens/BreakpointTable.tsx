import { BREAKPOINTS } from '@chophien/domain';
import { bar } from './tokens.css';

export function BreakpointTable() {
  return (
    <table>
      <thead>
        <tr>
          <th>Name</th>
          <th>From</th>
          <th style={{ width: '60%' }}>To scale</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(BREAKPOINTS).map(([name, width]) => (
          <tr key={name}>
            <td>
              <code>{name}</code>
            </td>
            <td>{width} px</td>
            <td>
              <div className={bar} style={{ width: `${(width / BREAKPOINTS.xxl) * 100}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
