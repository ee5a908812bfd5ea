FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path crates/recado --root /built

FROM debian:bookworm-slim
# Receivers' certificates are checked against these roots.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin recado \
    && install --directory --owner recado --group recado --mode 700 /data
COPY --from=build /built/bin/recado /usr/local/bin/recado

# By number, so that an orchestrator can tell that it is not root.
USER 10001:10001
ENV RECADO_LISTEN=0.0.0.0:8071 RECADO_DATA=/data
VOLUME /data
EXPOSE 8071
HEALTHCHECK --interval=10s --timeout=10s --start-period=30s CMD ["recado", "health"]
ENTRYPOINT ["recado"]
CMD ["serve"]
