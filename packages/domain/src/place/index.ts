export * from './schemas';
export * from './sites';
export * from './streetProposal';
