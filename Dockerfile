FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY commands commands
COPY src src
RUN npm run prepare && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY package.json LICENSE NOTICE.md /app/
RUN chmod +x /app/dist/src/main.js \
  && ln -s /app/dist/src/main.js /usr/local/bin/strayshot \
  && install -d -o node -g node -m 700 /home/node/data

USER node
# The default database, data/strayshot.db, is then on the volume, even if DATABASE_URL is passed in blank.
WORKDIR /home/node
VOLUME /home/node/data
ENV NODE_ENV=production PORT=8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["strayshot"]
CMD ["bot"]
