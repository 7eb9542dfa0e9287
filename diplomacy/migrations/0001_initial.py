from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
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
    ]
