# Build from the root of the repository: docker build -f deploy/Dockerfile -t fairwatch .
FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked
RUN scripts/engine target/release/fairwatch --dir /engine

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 fairwatch \
    && install --directory --owner fairwatch --mode 700 /data
COPY --from=build /source/target/release/fairwatch /usr/local/bin/
COPY --from=build /engine/ /usr/local/bin/
USER 10001
WORKDIR /data
EXPOSE 8420
ENTRYPOINT ["fairwatch"]
