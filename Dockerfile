# One image for all three parts. Rasa is installed and trained here, so a container needs no network to start.
FROM python:3.11-slim-trixie

# `tcbr backup` and `tcbr restore` use PostgreSQL's client programs, which must be as new as the server.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home tcbr \
    && install --directory --owner tcbr --mode 700 /data

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres]"

USER 10001
ENV TCBR_HOME=/data TCBR_CACHE=/home/tcbr/cache
WORKDIR /data
# This downloads the pretrained models, and uv fetches the Python 3.10 that Rasa needs.
RUN UV_NO_CACHE=1 tcbr setup

VOLUME /data
EXPOSE 8000
ENTRYPOINT ["tcbr"]
CMD ["serve", "--host", "0.0.0.0"]
