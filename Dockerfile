# .ci/run repeats this stage's COPY and `RUN uv` lines without a container, so keep each on one line.
FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_COMPILE_BYTECODE=1
WORKDIR /opt/starwarden
COPY pyproject.toml README.md LICENSE ./
COPY assets assets
COPY bot bot
COPY engine engine
RUN uv sync --no-dev --no-editable

FROM python:3.13-slim
# For players' names in other scripts.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk libfribidi0 \
    && rm -rf /var/lib/apt/lists/*
RUN groupadd --gid 10001 starwarden \
    && useradd --uid 10001 --gid 10001 --no-create-home --home-dir /data starwarden \
    && install -d -o starwarden -g starwarden -m 700 /data
COPY --from=build /opt/starwarden/.venv /opt/starwarden/.venv
ENV PATH=/opt/starwarden/.venv/bin:$PATH STARWARDEN_DATA=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["starwarden"]
CMD ["run"]
