FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npx --yes pnpm@12.30.1 install --frozen-lockfile && npm pack

FROM node:24-slim
RUN --mount=from=build,source=/source,target=/source \
    npm install --global /source/chophien-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data

USER node
WORKDIR /data
ENV APP_MODE=production DATA_DIR=/data PORT=3000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=5m \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["chophien"]
