export * from './PushUpCard/PushUpCard';
