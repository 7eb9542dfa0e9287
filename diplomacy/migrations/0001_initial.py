import diplomacy.models.messages
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaign', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Deal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('giver', models.TextField()),
                ('taker', models.TextField()),
                ('goods', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('goods_to', models.TextField()),
                ('payment', models.TextField()),
                ('price', models.BigIntegerField()),
                ('payment_to', models.TextField()),
                ('instalments', models.BigIntegerField()),
                ('grace', models.BigIntegerField()),
                ('note', models.TextField()),
                ('offered_by', models.TextField()),
                ('made', models.IntegerField()),
                ('open_for', models.BigIntegerField()),
                ('standing', models.TextField()),
                ('paid', models.BigIntegerField()),
                ('due', models.IntegerField(null=True)),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='diplomacy_deal_version')],
            },
        ),
        migrations.CreateModel(
            name='Declaration',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('act', models.TextField()),
                ('other', models.TextField()),
                ('made', models.IntegerField()),
                ('day', models.BigIntegerField()),
                ('number', models.BigIntegerField()),
                ('terms', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='diplomacy_declaration_version')],
            },
        ),
        migrations.CreateModel(
            name='Intelligence',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('target', models.TextField()),
                ('asked', models.IntegerField()),
                ('question', models.TextField()),
                ('answer', models.TextField()),
            ],
            options={
                'verbose_name': 'intelligence',
                'verbose_name_plural': 'intelligence',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='diplomacy_intelligence_version')],
            },
        ),
        migrations.CreateModel(
            name='Thread',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=diplomacy.models.messages.new_code, max_length=16)),
                ('subject', models.TextField()),
                ('length', models.PositiveIntegerField(default=0)),
                ('last_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='threads', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Party',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('nation', models.CharField(max_length=300)),
                ('thread', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='parties', to='diplomacy.thread')),
            ],
        ),
        migrations.CreateModel(
            name='Message',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('sender', models.CharField(max_length=300)),
                ('by_gm', models.BooleanField()),
                ('turn', models.IntegerField()),
                ('sent_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('text', models.TextField()),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('thread', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='messages', to='diplomacy.thread')),
            ],
        ),
        migrations.CreateModel(
            name='Bookmark',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('read', models.PositiveIntegerField()),
                ('reader', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('thread', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='bookmarks', to='diplomacy.thread')),
            ],
        ),
        migrations.CreateModel(
            name='Treaty',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('name', models.TextField()),
                ('parties', models.JSONField()),
                ('signed_by', models.JSONField()),
                ('text', models.TextField()),
                ('payments', models.TextField()),
                ('public', models.BooleanField()),
                ('standing', models.TextField()),
                ('made', models.IntegerField()),
                ('broken_by', models.TextField()),
            ],
            options={
                'verbose_name_plural': 'treaties',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='diplomacy_treaty_version')],
            },
        ),
        migrations.CreateModel(
            name='War',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('attacker', models.TextField()),
                ('defender', models.TextField()),
                ('began', models.IntegerField()),
                ('day', models.BigIntegerField()),
                ('peace_offered_by', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='diplomacy_war_version')],
            },
        ),
        migrations.AddConstraint(
            model_name='thread',
            constraint=models.UniqueConstraint(fields=('campaign', 'code'), name='thread_code'),
        ),
        migrations.AddConstraint(
            model_name='party',
            constraint=models.UniqueConstraint(fields=('thread', 'nation'), name='party_once'),
        ),
        migrations.AddConstraint(
            model_name='message',
            constraint=models.UniqueConstraint(fields=('thread', 'number'), name='message_place'),
        ),
        migrations.AddConstraint(
            model_name='bookmark',
            constraint=models.UniqueConstraint(fields=('thread', 'reader'), name='one_bookmark'),
        ),
    ]
